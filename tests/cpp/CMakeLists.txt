add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow)

add_executable(driver driver.cpp)
target_link_libraries(driver PRIVATE perceptron)
set_target_properties(driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Catch2 3 REQUIRED)
find_program(NODE node REQUIRED)
set(fixtures ${PROJECT_SOURCE_DIR}/tests/fixtures)
add_custom_command(OUTPUT cases.inc
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/write_cases.mjs cases.inc
  DEPENDS write_cases.mjs ${fixtures}/cases.mjs ${fixtures}/cases.json ${fixtures}/books.json)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(perceptron_tests ${tests} samples.cpp twin.cpp cases.inc)
target_include_directories(perceptron_tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(perceptron_tests PRIVATE perceptron table_scanner Catch2::Catch2WithMain)
set_target_properties(perceptron_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME perceptron_tests COMMAND perceptron_tests)
