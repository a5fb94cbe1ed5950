cmake_minimum_required(VERSION 3.22)
project(Wend VERSION 0.1.0 DESCRIPTION "An engine for top-down action RPGs" LANGUAGES CXX)

option(WEND_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WEND_EDITOR "Build the level editor into the program" ON)
option(WEND_BENCH "Build the benchmarks" OFF)
option(WEND_UNITY "Compile the files of a folder together, which is several times quicker" ON)
option(WEND_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/folders.cmake)
include(cmake/embed.cmake)
include(cmake/default_font.cmake)

add_subdirectory(src)

if(WEND_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(WEND_BENCH)
    add_subdirectory(bench)
endif()
