cmake_minimum_required(VERSION 3.25)
project(HoughLens VERSION 0.1.0 LANGUAGES CXX)

option(HOUGHLENS_TESTS "Build the tests and benchmarks" ON)
set(HOUGHLENS_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in groups, which takes less than half the time")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "The size of these groups")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# CMake 3.25 hides the lint preset's value behind a default, and would build every library just to run moc.
if(DEFINED CACHE{CMAKE_AUTOGEN_ORIGIN_DEPENDS})
    unset(CMAKE_AUTOGEN_ORIGIN_DEPENDS)
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

# oneTBB has a method called emit.
add_compile_definitions(QT_NO_KEYWORDS)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds round differently, and a seed must give the same model on every processor.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()

if(HOUGHLENS_SANITIZERS)
    add_compile_options(-fsanitize=${HOUGHLENS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HOUGHLENS_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS HOUGHLENS_SANITIZED)
endif()

include(GNUInstallDirs)
add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_custom_target(houghlens_layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/scripts/check-layers.cmake
    COMMENT "Checking the direction of dependencies")
add_dependencies(houghlens houghlens_layers)
# Instrumented code takes several times longer to optimise, and these targets spend their time in libraries.
if(HOUGHLENS_SANITIZERS AND NOT HOUGHLENS_SANITIZERS MATCHES "fuzzer")
    foreach(target houghlens houghlens_ui houghlens_engine)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
endif()
include(app/packaging.cmake)
if(HOUGHLENS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
