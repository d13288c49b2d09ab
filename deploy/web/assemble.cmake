# Writes the page into OUT. Each file is named by its contents, so that it can be cached for ever,
# and has a gzipped twin for the server to send.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${OUT})
file(MAKE_DIRECTORY ${OUT})
foreach(asset font_ttf icon_svg page_css page_js toy_wasm)
  file(SHA256 ${${asset}} hash)
  string(SUBSTRING ${hash} 0 12 hash)
  string(REPLACE _ -${hash}. name ${asset})
  file(COPY_FILE ${${asset}} ${OUT}/${name})
  execute_process(COMMAND gzip --best --no-name --keep ${OUT}/${name} COMMAND_ERROR_IS_FATAL ANY)
  set(${asset} ${name})
endforeach()
configure_file(${INDEX} ${OUT}/index.html @ONLY)
