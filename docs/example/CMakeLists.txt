cmake_minimum_required(VERSION 3.25)
project(HoughLensExample LANGUAGES CXX)

find_package(HoughLens 0.1 REQUIRED)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE HoughLens::engine)
