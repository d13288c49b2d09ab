cmake_minimum_required(VERSION 3.25)
project(cannon-lullaby VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A musical physics toy to play together")

option(LULLABY_WINDOW "Build the graphical client, which needs SFML" ON)
option(LULLABY_TESTS "Build the tests and benchmarks" OFF)
option(LULLABY_FUZZ "Build the libFuzzer targets (Clang only)" OFF)
set(LULLABY_SANITIZE "" CACHE STRING "Value for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(LULLABY_SANITIZE)
  # The vptr check needs a free file descriptor, and one test takes them all away.
  add_compile_options(-fsanitize=${LULLABY_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${LULLABY_SANITIZE})
endif()
if(LULLABY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  include(deploy/web/compiler.cmake)
  include(deploy/web/libraries.cmake)
else()
  find_package(Boost 1.81 REQUIRED COMPONENTS json url)
  find_package(box2d 2.4 REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(OpenSSL 3 REQUIRED)
  find_package(Protobuf REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(Threads REQUIRED)
endif()

# Adds each named folder's sources to a target as one translation unit, so that heavy headers are
# parsed once a subject and not once a file. Private names must be unique within a folder.
function(lullaby_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE LULLABY_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                         -Wno-missing-field-initializers
                         # GCC 12 raises these falsely on std::string, and on included sources.
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-subobject-linkage>)
endfunction()

add_subdirectory(proto)
add_subdirectory(shared)
add_subdirectory(server)
if(NOT EMSCRIPTEN)
  add_subdirectory(client)
  add_subdirectory(deploy)
endif()
if(LULLABY_TESTS OR LULLABY_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
