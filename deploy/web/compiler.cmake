# How Debian's Emscripten compiles and links everything. docs/architecture.md explains the build.

# Exceptions go through JavaScript, since WebAssembly's own are reported to crash some Safaris.
add_compile_options(-fexceptions)
add_link_options(-fexceptions -sALLOW_MEMORY_GROWTH)

# The optimiser needs Debian's acorn, which a Node from elsewhere does not look for.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)

# For tests. Where there is a fetch(), this Emscripten's loader hands it a file's path.
find_program(NODE node REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR ${NODE} --no-experimental-fetch)
