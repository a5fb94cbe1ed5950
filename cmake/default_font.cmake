# The default font comes from a package when Wend is built, and is compiled in with its licence.

find_file(WEND_FONT terminus-normal.otb PATHS /usr/share/fonts/opentype/terminus NO_CMAKE_FIND_ROOT_PATH
          DOC "Terminus Font as an OpenType bitmap font")
find_file(WEND_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-terminus-otb NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The licence of Terminus Font")
if(NOT WEND_FONT OR NOT WEND_FONT_LICENCE)
    message(FATAL_ERROR "The default font is missing: install fonts-terminus-otb, or set WEND_FONT and WEND_FONT_LICENCE")
endif()

function(wend_embed_default_font target)
    set(folder "${PROJECT_BINARY_DIR}/default_font")
    configure_file("${WEND_FONT}" "${folder}/font" COPYONLY)
    configure_file("${WEND_FONT_LICENCE}" "${folder}/licence" COPYONLY)
    wend_embed(${target} default_font_files "${folder}" "${folder}/font" "${folder}/licence")
endfunction()
