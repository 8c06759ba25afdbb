find_package(CLI11 2.1 REQUIRED)

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp commands/*.cpp experiments/*.cpp)
add_executable(houghlens ${app_sources})
set_target_properties(houghlens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(houghlens PRIVATE HOUGHLENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(houghlens PRIVATE houghlens_ui CLI11::CLI11)
target_precompile_headers(houghlens PRIVATE <CLI/CLI.hpp> <opencv2/core.hpp> <QCoreApplication> <QJsonDocument> <QJsonObject>)

# The manual page and the completion come from the same CLI::App as the help. They are written when
# installing, so that building never has to run the program.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
install(CODE "
    file(MAKE_DIRECTORY \"${generated}\")
    foreach(format man bash)
        execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LANGUAGE=en \"$<TARGET_FILE:houghlens>\" manual \${format}
            OUTPUT_FILE \"${generated}/\${format}\" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()" COMPONENT program)

set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS houghlens COMPONENT program)
install(FILES ${generated}/man DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME houghlens.1 COMPONENT program)
install(FILES ${generated}/bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME houghlens COMPONENT program)
install(FILES ${resources}/houghlens.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES ${resources}/linux/houghlens.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT program)
install(FILES ${resources}/linux/houghlens.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
    RENAME org.houghlens.houghlens.metainfo.xml COMPONENT program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/houghlens COMPONENT program)
