cmake_minimum_required(VERSION 3.24)
project(perceptron VERSION 0.1.0 LANGUAGES CXX)

option(PERCEPTRON_TESTS "Build the Catch2 tests and the native driver" OFF)
option(PERCEPTRON_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(FetchContent)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Sets `variable` to the include folder of a header-only library, which is downloaded if it is not installed.
function(find_headers variable name url header)
  find_path(${variable} ${name}/${header} NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
  if(NOT ${variable})
    message(STATUS "Downloading ${name}; to use an installed copy, add its prefix to CMAKE_PREFIX_PATH")
    FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${name})
    set(${variable} ${${name}_SOURCE_DIR}/include PARENT_SCOPE)
  endif()
endfunction()

# xsimd is needed only to compile the library; users of its headers never see it.
find_headers(XSIMD_INCLUDE_DIR xsimd https://github.com/xtensor-stack/xsimd/archive/refs/tags/14.2.0.tar.gz xsimd.hpp)

if(PERCEPTRON_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS -Og -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(perceptron STATIC ${sources})
add_library(perceptron::perceptron ALIAS perceptron)
target_compile_features(perceptron PUBLIC cxx_std_20)
target_include_directories(perceptron
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE cpp/src)
target_include_directories(perceptron SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})
# A fused multiply-add rounds differently, and every build must give the same bits.
target_compile_options(perceptron PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)

install(TARGETS perceptron EXPORT perceptron)
install(DIRECTORY cpp/include/ TYPE INCLUDE)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/perceptron)
install(EXPORT perceptron NAMESPACE perceptron:: FILE perceptronConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(perceptronConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/perceptronConfigVersion.cmake DESTINATION ${package_dir})

# The hot path of readTable. It is no part of the library, so only these two builds need fast_float.
if((EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL) OR PERCEPTRON_TESTS)
  find_headers(FAST_FLOAT_INCLUDE_DIR fast_float
               https://github.com/fastfloat/fast_float/archive/refs/tags/v8.1.0.tar.gz fast_float.h)
  add_library(table_scanner STATIC cpp/table/scanner.cpp)
  target_compile_features(table_scanner PUBLIC cxx_std_20)
  target_include_directories(table_scanner PUBLIC cpp/table)
  target_include_directories(table_scanner SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
  target_compile_options(table_scanner PRIVATE -Wall -Wextra -Wshadow)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp/wasm)
endif()
if(PERCEPTRON_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
