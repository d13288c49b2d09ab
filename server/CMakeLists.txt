add_library(lullaby_room STATIC)
lullaby_folders(lullaby_room physics room)
target_link_libraries(lullaby_room PUBLIC lullaby_shared PRIVATE box2d::box2d)
if(EMSCRIPTEN)
  return()
endif()

# Its CMake package would demand libcurl and more, for parts that we do not use.
find_library(PROMETHEUS_CORE prometheus-cpp-core REQUIRED)

add_library(lullaby_server STATIC)
lullaby_folders(lullaby_server access host metrics net settings store venue)
target_link_libraries(lullaby_server
  PUBLIC lullaby_room Threads::Threads
  PRIVATE Boost::url OpenSSL::Crypto ${PROMETHEUS_CORE} spdlog::spdlog)

add_executable(lullaby-server)
lullaby_folders(lullaby-server main)
target_link_libraries(lullaby-server PRIVATE lullaby_server CLI11::CLI11 spdlog::spdlog)
