add_library(lullaby_client STATIC)
lullaby_folders(lullaby_client input net recording replica session show sound tunes)
target_link_libraries(lullaby_client PUBLIC lullaby_shared Threads::Threads)

if(LULLABY_WINDOW)
  add_subdirectory(window)
endif()
