# wend_embed(TARGET FUNCTION BASE FILE...) compiles files into a target, which declares and calls
# `std::span<const wend::EmbeddedFile> wend::FUNCTION()`. Each file's path there is relative to BASE.

if(CMAKE_SCRIPT_MODE_FILE)
    set(arrays "")
    set(rows "")
    set(number 0)
    foreach(file IN LISTS FILES)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        file(RELATIVE_PATH path "${BASE}" "${file}")
        string(APPEND arrays "const char file${number}[] = \"${escaped}\";\n")
        string(APPEND rows "{\"${path}\", {file${number}, sizeof file${number} - 1}},\n")
        math(EXPR number "${number} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "#include <wend/base/embedded.hpp>\nnamespace wend {\nnamespace {\n${arrays}"
         "const EmbeddedFile files[] = {\n${rows}};\n}\nstd::span<const EmbeddedFile> ${FUNCTION}() { return files; }\n}\n")
    return()
endif()

function(wend_embed target function base)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DBASE=${base}" "-DFILES=${ARGN}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
