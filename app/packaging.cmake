# Two Debian packages: the program, and the engine for other programs to link.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The HoughLens developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "object detector that traces each detection to its training examples")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME houghlens)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Trains an object detector on a CPU, explains its detections, and labels images.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not among the linked libraries.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libhoughlens-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The engine as static libraries, with its headers and CMake package.")
string(JOIN ", " CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    qt6-base-dev libgl-dev libopencv-core-dev libopencv-imgproc-dev libeigen3-dev libhwy-dev
    libtbb-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libcsv-dev libsqlite3-dev libyaml-cpp-dev libssl-dev libtiff-dev libxxhash-dev)

include(CPack)
