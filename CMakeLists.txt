cmake_minimum_required(VERSION 3.24)
project(perceptron VERSION 0.1.0 LANGUAGES CXX)

option(PERCEPTRON_TESTS "Build the Catch2 tests and the native driver" OFF)
option(PERCEPTRON_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(FetchContent)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# xsimd is needed only to compile the library; users of its headers never see it.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
if(NOT XSIMD_INCLUDE_DIR)
  message(STATUS "Downloading xsimd 14; to use an installed copy, add its prefix to CMAKE_PREFIX_PATH")
  FetchContent_Declare(xsimd URL https://github.com/xtensor-stack/xsimd/archive/refs/tags/14.2.0.tar.gz
                       SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(xsimd)
  set(XSIMD_INCLUDE_DIR ${xsimd_SOURCE_DIR}/include)
endif()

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

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp/wasm)
endif()
if(PERCEPTRON_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
