file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(houghlens_ui STATIC ${ui_sources})
set_target_properties(houghlens_ui PROPERTIES AUTOMOC ON)
target_link_libraries(houghlens_ui PUBLIC houghlens_demo Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(houghlens_ui PRIVATE <opencv2/core.hpp> <QtWidgets>)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(houghlens_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# scripts/translations updates the catalogues.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(houghlens_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(houghlens_ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
