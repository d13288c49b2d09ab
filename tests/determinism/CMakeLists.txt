add_executable(determinism_test)
lullaby_folders(determinism_test .)
target_link_libraries(determinism_test PRIVATE lullaby_shared)

if(EMSCRIPTEN)
  add_test(NAME determinism_test_web COMMAND determinism_test)
else()
  add_test(NAME determinism_test COMMAND determinism_test)
endif()
