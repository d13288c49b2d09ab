find_program(ESBUILD esbuild REQUIRED)
find_file(LULLABY_ROUNDED_FONT Quicksand-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/quicksand DOC "From the package fonts-quicksand")

add_executable(toy)
lullaby_layer(toy ${CMAKE_CURRENT_SOURCE_DIR} USES lullaby_ui lullaby_server_core)
# The glue supplies imports.hpp's functions, which Emscripten does not know. The linker itself still
# reports anything else that is missing.
target_link_options(toy PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sINITIAL_MEMORY=64MB -sTOTAL_STACK=1MB
                    -sLLD_REPORT_UNDEFINED -sERROR_ON_UNDEFINED_SYMBOLS=0
                    -sWARN_ON_UNDEFINED_SYMBOLS=0)

file(GLOB glue CONFIGURE_DEPENDS glue/*.ts page/*)
set(assemble ${PROJECT_SOURCE_DIR}/deploy/web/assemble.cmake)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/page/index.html
  DEPENDS toy ${glue} ${assemble}
  COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/glue/main.ts --bundle --minify --target=es2020
          --log-level=warning --alias:emscripten-loader=$<TARGET_FILE:toy> --outfile=page.js
  COMMAND ${CMAKE_COMMAND} -DOUT=${PROJECT_BINARY_DIR}/page
          -DINDEX=${CMAKE_CURRENT_SOURCE_DIR}/page/index.html
          -Dpage_css=${CMAKE_CURRENT_SOURCE_DIR}/page/page.css -Dpage_js=page.js
          -Dtoy_wasm=$<TARGET_FILE_DIR:toy>/toy.wasm -Dfont_ttf=${LULLABY_ROUNDED_FONT}
          -Dicon_svg=${PROJECT_SOURCE_DIR}/deploy/client/cannon-lullaby.svg -P ${assemble}
  COMMENT "Assembling the page" VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/page/index.html)
