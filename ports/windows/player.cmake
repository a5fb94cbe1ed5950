# No console window. SDL's WinMain hands `main` its arguments in UTF-8.
set_target_properties(wend_player PROPERTIES WIN32_EXECUTABLE ON)
# The stack is as deep as on Linux, which the limits on nesting in scripts and maps are set for.
target_link_options(wend_player PRIVATE -Wl,--undefined=WinMain -Wl,--stack,8388608)
configure_file(/usr/share/doc/mingw-w64-common/copyright "${PROJECT_BINARY_DIR}/runtime/licences/mingw-w64.txt" COPYONLY)
