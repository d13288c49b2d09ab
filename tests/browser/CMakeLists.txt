# These drive the page that the server carries, in a real Chromium.
foreach(suite joining touch sound)
  set(name browser_tests.${suite})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400 RUN_SERIAL ON ENVIRONMENT
                       "PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=../programs")
endforeach()
