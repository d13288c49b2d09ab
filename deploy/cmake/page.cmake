# Builds the web page's files into lullaby_page, and sets LULLABY_HAS_PAGE.
set(LULLABY_PAGE_DIR ${PROJECT_SOURCE_DIR}/build-web/page CACHE PATH "The web build's page, for the server to carry")

block(PROPAGATE LULLABY_HAS_PAGE)
  set(files "")
  if(LULLABY_PAGE_DIR)
    file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS ${LULLABY_PAGE_DIR}/*)
  endif()
  set(LULLABY_HAS_PAGE ON)
  if(NOT files OR NOT EXISTS ${LULLABY_PAGE_DIR}/index.html)
    message(NOTICE "There is no web page to build in, so browsers cannot join. ./run builds one.")
    set(LULLABY_HAS_PAGE OFF)
    set(files "")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

  set(symbols "")
  set(rows "")
  set(count 0)
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(SIZE ${file} size)
    file(SHA256 ${file} digest)  # So that the source changes whenever the file does.
    set(symbol lullaby_page_${count})
    string(APPEND symbols "// ${digest}\n"
           "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n.popsection)\");\n"
           "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[];\n")
    string(APPEND rows "      {\"${name}\", {${symbol}, ${size}}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  configure_file(${CMAKE_CURRENT_LIST_DIR}/page_files.cpp.in page_files.cpp @ONLY)
endblock()

add_library(lullaby_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_include_directories(lullaby_page PRIVATE ${PROJECT_SOURCE_DIR})
