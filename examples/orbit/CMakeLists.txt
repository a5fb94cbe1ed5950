cmake_minimum_required(VERSION 3.22)
project(Orbit LANGUAGES CXX)

set(WEND_URL "" CACHE STRING "A git URL to build Wend from, instead of using an installed one")
set(WEND_TAG main CACHE STRING "Its branch, tag or commit")

if(WEND_URL)
    include(FetchContent)
    FetchContent_Declare(Wend GIT_REPOSITORY "${WEND_URL}" GIT_TAG "${WEND_TAG}")
    FetchContent_MakeAvailable(Wend)
else()
    find_package(Wend 0.1 REQUIRED)
endif()

add_executable(orbit src/orbit.cpp)
target_link_libraries(orbit PRIVATE Wend::wend)
