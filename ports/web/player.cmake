# The page owns the loop, so the program is a module of the functions in main.cpp.
set_target_properties(wend_player PROPERTIES SOURCES "${WEND_PORT}/main.cpp" LINK_DEPENDS "${WEND_PORT}/page_calls.js")
target_link_options(wend_player PRIVATE
    --no-entry "--js-library=${WEND_PORT}/page_calls.js" -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sEXPORTED_FUNCTIONS=_web_open,_web_start,_web_scale,_web_frame,_web_settle,_web_take_arrivals,_web_report_full_screen,_web_replay
    -sEXPORTED_RUNTIME_METHODS=FS,ccall,createContext -sFORCE_FILESYSTEM -sALLOW_MEMORY_GROWTH -sGL_ENABLE_GET_PROC_ADDRESS
    # As deep as on Linux, which the limits on nesting in scripts and maps are set for.
    -sSTACK_SIZE=8MB)

set(runtime "${PROJECT_BINARY_DIR}/runtime")
file(GLOB page_files CONFIGURE_DEPENDS "${WEND_PORT}/page/*")
foreach(file IN LISTS page_files)
    if(NOT file MATCHES "index.html$")
        get_filename_component(name "${file}" NAME)
        configure_file("${file}" "${runtime}/${name}" COPYONLY)
    endif()
endforeach()
configure_file("${emscripten}/LICENSE" "${runtime}/licences/emscripten.txt" COPYONLY)
configure_file("${emscripten}/system/lib/libc/musl/COPYRIGHT" "${runtime}/licences/musl.txt" COPYONLY)
configure_file("${emscripten}/system/lib/libcxx/LICENSE.TXT" "${runtime}/licences/libcxx.txt" COPYONLY)

# The loading bar needs the engine's size, which is known only once it is linked.
file(CONFIGURE OUTPUT write_index.cmake @ONLY CONTENT [[
file(SIZE "@runtime@/wend-player.wasm" ENGINE_SIZE)
configure_file("@WEND_PORT@/page/index.html" "@runtime@/index.html" @ONLY)
]])
set_property(TARGET wend_player APPEND PROPERTY LINK_DEPENDS "${WEND_PORT}/page/index.html")
add_custom_command(TARGET wend_player POST_BUILD COMMAND "${CMAKE_COMMAND}" -P write_index.cmake VERBATIM)
