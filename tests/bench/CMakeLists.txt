if(LULLABY_SANITIZE)
  return()
endif()

find_package(benchmark REQUIRED)
add_executable(lullaby-bench)
lullaby_folders(lullaby-bench .)
target_link_libraries(lullaby-bench PRIVATE lullaby_client_native lullaby_server_io benchmark::benchmark_main)
