find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(TIFF REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(houghlens_test_support STATIC ${support_sources})
target_link_libraries(houghlens_test_support PUBLIC houghlens_ui Qt6::Network Qt6::Test hwy::hwy nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(houghlens_test_support PUBLIC
    HOUGHLENS_PROGRAM="$<TARGET_FILE:houghlens>" HOUGHLENS_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One program holds every test class. Each is registered under the name of its file.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(houghlens_tests main.cpp ${test_sources})
set_target_properties(houghlens_tests PROPERTIES AUTOMOC ON)
target_link_libraries(houghlens_tests PRIVATE houghlens_test_support TIFF::TIFF)
target_precompile_headers(houghlens_tests PRIVATE <opencv2/core.hpp> <QTest> <QtWidgets> <rapidcheck.h>)
# The tests' own code takes far longer to optimise than to run.
target_compile_options(houghlens_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(houghlens_tests houghlens)
# The tests of one run share the small demo and its models. Following dynamic thread-local storage can
# crash the LeakSanitizer of clang 16.
set(scenes ${CMAKE_CURRENT_BINARY_DIR}/scenes)
set(environment HOUGHLENS_TEST_SCENES=${scenes} ASAN_OPTIONS=intercept_tls_get_addr=0)
add_test(NAME clear_scenes COMMAND ${CMAKE_COMMAND} -E rm -rf ${scenes})
set_tests_properties(clear_scenes PROPERTIES FIXTURES_SETUP scenes)
foreach(source IN LISTS test_sources)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND houghlens_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 2400 FIXTURES_REQUIRED scenes ENVIRONMENT "${environment}")
    if(source MATCHES "^real_data/")
        set_tests_properties(${name} PROPERTIES LABELS real_data SKIP_REGULAR_EXPRESSION "SKIP +:")
    endif()
endforeach()

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(houghlens_benchmarks ${benchmark_sources})
target_link_libraries(houghlens_benchmarks PRIVATE houghlens_test_support benchmark::benchmark)
if(HOUGHLENS_SANITIZERS)
    set_target_properties(houghlens_benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)
    target_compile_options(houghlens_test_support PRIVATE -O0)
endif()

# The parsers under libFuzzer. The same targets replay their seeds and past findings in fuzz_test.
add_library(houghlens_fuzz_targets STATIC fuzz/backbone_targets.cpp fuzz/targets.cpp)
target_link_libraries(houghlens_fuzz_targets PUBLIC houghlens_engine)
target_compile_definitions(houghlens_fuzz_targets PRIVATE HOUGHLENS_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(houghlens_tests PRIVATE houghlens_fuzz_targets)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(houghlens_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
    target_link_libraries(houghlens_fuzzer PRIVATE houghlens_fuzz_targets -fsanitize=fuzzer)
endif()

# Built only on request, and only where dlib is installed. The product does not depend on it.
find_library(DLIB_LIBRARY dlib)
if(DLIB_LIBRARY)
    add_executable(houghlens_dlib_benchmark EXCLUDE_FROM_ALL benchmarks/peer/dlib_benchmark.cpp)
    target_compile_options(houghlens_dlib_benchmark PRIVATE -O3 -march=native -ffp-contract=fast)
    target_link_libraries(houghlens_dlib_benchmark PRIVATE houghlens_engine ${DLIB_LIBRARY} lapack blas)
    set_target_properties(houghlens_dlib_benchmark PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
