cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)

if(PERCEPTRON_CHECKOUT)
  add_subdirectory(${PERCEPTRON_CHECKOUT} perceptron)
else()
  find_package(perceptron 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE perceptron::perceptron)
