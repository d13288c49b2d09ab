add_library(lullaby_client STATIC)
lullaby_folders(lullaby_client files input net recording replica session show sound tunes)
target_link_libraries(lullaby_client
  PUBLIC lullaby_shared Threads::Threads
  PRIVATE Boost::url OpenSSL::SSL)

add_executable(lullabyctl)
lullaby_folders(lullabyctl ctl load)
target_link_libraries(lullabyctl PRIVATE lullaby_client lullaby_server Boost::json CLI11::CLI11)

if(LULLABY_WINDOW)
  add_subdirectory(window)
  add_executable(lullaby)
  lullaby_folders(lullaby main)
  target_link_libraries(lullaby PRIVATE lullaby_window lullaby_client lullaby_server CLI11::CLI11
                                        spdlog::spdlog)
endif()
