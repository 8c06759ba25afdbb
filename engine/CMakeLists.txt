# OpenCV's own CMake package comes only with all of its modules, Qt 5 among their dependencies.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(TIFF REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

# Everything below io/. It does not link Qt.
file(GLOB_RECURSE algorithm_sources CONFIGURE_DEPENDS
    core/*.cpp dataset/*.cpp nn/*.cpp voting/*.cpp detection/*.cpp analysis/*.cpp evaluation/*.cpp backends/*.cpp
    storage/*.cpp)
add_library(houghlens_algorithms STATIC ${algorithm_sources})
target_include_directories(houghlens_algorithms PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(houghlens_algorithms PUBLIC cxx_std_20)
target_include_directories(houghlens_algorithms SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})
target_link_libraries(houghlens_algorithms
    PUBLIC ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY}
    PRIVATE Eigen3::Eigen hwy::hwy nlohmann_json::nlohmann_json SQLite::SQLite3 TBB::tbb ZLIB::ZLIB
        OpenSSL::Crypto ${XXHASH_LIBRARY})
target_precompile_headers(houghlens_algorithms PRIVATE <opencv2/imgproc.hpp> <functional> <map> <optional> <span>)

# Highway includes each of these once for every instruction set.
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS *_kernel.cpp)
set_source_files_properties(${kernel_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# Image and label files, and one function for each user task.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS io/*.cpp workflows/*.cpp)
add_library(houghlens_engine STATIC ${engine_sources})
target_link_libraries(houghlens_engine PUBLIC houghlens_algorithms Qt6::Gui PRIVATE Qt6::Network TIFF::TIFF pugixml::pugixml yaml-cpp ${CSV_LIBRARY})
target_precompile_headers(houghlens_engine PRIVATE
    <opencv2/core.hpp> <QCoreApplication> <QDir> <QImage> <QJsonObject> <QRegularExpression>)

# Both can be linked into a shared library. Without interposition, calls within them are still inlined.
set_target_properties(houghlens_algorithms houghlens_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(target houghlens_algorithms houghlens_engine)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endforeach()

# The synthetic data set. It is not installed.
file(GLOB demo_sources CONFIGURE_DEPENDS demo/*.cpp)
add_library(houghlens_demo STATIC ${demo_sources})
target_link_libraries(houghlens_demo PUBLIC houghlens_engine PRIVATE Eigen3::Eigen)

file(GLOB public_headers CONFIGURE_DEPENDS
    core/*.h dataset/*.h voting/*.h detection/*.h analysis/*.h evaluation/*.h workflows/*.h backends/registry.h backends/backbone_access.h io/backbone_download.h
    storage/files.h storage/model_file.h io/dataset_reader.h io/detections_file.h io/image_file.h)
list(FILTER public_headers EXCLUDE REGEX "(_kernel|export_source).h$")
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH directory)
    cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/houghlens/${directory} COMPONENT development)
endforeach()

include(CMakePackageConfigHelpers)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/HoughLens)
set_target_properties(houghlens_algorithms PROPERTIES EXPORT_NAME algorithms)
set_target_properties(houghlens_engine PROPERTIES EXPORT_NAME engine)
write_basic_package_version_file(HoughLensConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS houghlens_algorithms houghlens_engine EXPORT HoughLensTargets COMPONENT development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/houghlens)
install(EXPORT HoughLensTargets NAMESPACE HoughLens:: DESTINATION ${package_directory} COMPONENT development)
install(FILES HoughLensConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/HoughLensConfigVersion.cmake
    DESTINATION ${package_directory} COMPONENT development)
