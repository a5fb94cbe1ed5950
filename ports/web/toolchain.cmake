# WebAssembly, with the Emscripten whose emcc is on the PATH.
find_program(WEND_EM_CONFIG em-config NO_CMAKE_FIND_ROOT_PATH)
if(NOT WEND_EM_CONFIG)
    message(FATAL_ERROR "The web runtime needs Emscripten 4, and emcc is not on the PATH. Debian 12's is too old: take it "
                        "from https://emscripten.org/docs/getting_started/downloads.html, or from conda-forge:\n"
                        " micromamba create --prefix ~/emscripten -c conda-forge emscripten=4.0.9\n"
                        " export PATH=~/emscripten/bin:$PATH")
endif()
execute_process(COMMAND "${WEND_EM_CONFIG}" EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
    message(FATAL_ERROR "The web runtime needs Emscripten 4, and ${emscripten} is ${EMSCRIPTEN_VERSION}")
endif()

set(CMAKE_C_FLAGS_INIT "-Os -DNDEBUG -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# From -O2 on, linking fails with the older Binaryen that conda-forge pairs Emscripten with.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O1 -sASSERTIONS=0")
