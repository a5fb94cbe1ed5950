# Each folder of src/ is a library, included as <wend/FOLDER/file.hpp>. Its headers are reachable only through its own
# include directory, so including from a folder that is not named in USES fails the build.

add_library(wend_options INTERFACE)
# Fused multiply-adds round differently from one CPU to the next.
target_compile_options(wend_options INTERFACE -ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                              $<$<BOOL:${WEND_WERROR}>:-Werror>)

find_package(fmt REQUIRED)

set(WEND_COMMON_HEADERS
    <algorithm> <array> <cmath> <cstdint> <filesystem> <functional> <map> <memory> <optional> <set> <span> <stdexcept>
    <string> <string_view> <unordered_map> <variant> <vector> <fmt/format.h>)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
add_library(wend_precompiled OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(wend_precompiled PRIVATE wend_options fmt::fmt)
target_precompile_headers(wend_precompiled PRIVATE ${WEND_COMMON_HEADERS})

# wend_sources(OUT FOLDER) lists what to compile for a folder. Where most of a file's time goes on the engine's headers,
# each half of a directory is one unit, so private names must differ between its files. Unlike CMake's own unity files,
# these hold relative paths and keep their contents as files are added, so a compiler cache can share them.
function(wend_sources out folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp")
    set(sources "${PROJECT_BINARY_DIR}/empty.cpp")
    set(units "")
    foreach(file IN LISTS files)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${file}")
        if(NOT WEND_UNITY OR path MATCHES "/(base|ecs|map|formats|collision|sandbox|platform|cli)/|^tests/(view|script)/")
            list(APPEND sources "${file}")
            continue()
        endif()
        string(REGEX REPLACE "/[a-l][^/]*$" "_a_to_l" unit "${path}")
        string(REGEX REPLACE "/[^/]*\\.cpp$" "_m_to_z" unit "${unit}")
        string(MAKE_C_IDENTIFIER "${unit}" unit)
        file(RELATIVE_PATH include "${PROJECT_BINARY_DIR}/units" "${file}")
        string(APPEND ${unit} "#include \"${include}\"\n")
        list(APPEND units ${unit})
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/units/${unit}.cpp" CONTENT "${${unit}}")
        list(APPEND sources "${PROJECT_BINARY_DIR}/units/${unit}.cpp")
    endforeach()
    set(${out} "${sources}" PARENT_SCOPE)
endfunction()

# wend_folder(NAME [USES folder...] [LIBRARIES target...])
function(wend_folder name)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
    set(includes "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${includes}/wend")
    file(CREATE_LINK "${folder}" "${includes}/wend/${name}" SYMBOLIC)
    wend_sources(sources "${folder}")
    list(TRANSFORM ARG_USES PREPEND wend_)

    add_library(wend_${name} STATIC ${sources})
    target_include_directories(wend_${name} PUBLIC "$<BUILD_INTERFACE:${includes}>")
    target_link_libraries(wend_${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE wend_options ${ARG_LIBRARIES})
    target_precompile_headers(wend_${name} REUSE_FROM wend_precompiled)
endfunction()
