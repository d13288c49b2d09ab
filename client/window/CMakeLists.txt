find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(OpenAL REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)
find_file(LULLABY_ROUNDED_FONT Quicksand-Bold.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/quicksand DOC "From the package fonts-quicksand")
find_file(LULLABY_WIDE_RANGING_FONT DejaVuSans-Bold.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/dejavu DOC "From the package fonts-dejavu-core")

add_library(lullaby_window STATIC)
lullaby_folders(lullaby_window . art desktop garden meadow paint panels)
# Xlib's macros would spoil any file compiled after it.
set_source_files_properties(desktop/x_keys.cpp desktop/x_server.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Only SFML calls into x_keys.cpp, so the linker would leave it out.
target_link_options(lullaby_window INTERFACE LINKER:--undefined=XLookupKeysym)
target_compile_definitions(lullaby_window PRIVATE
                           LULLABY_ROUNDED_FONT="${LULLABY_ROUNDED_FONT}"
                           LULLABY_WIDE_RANGING_FONT="${LULLABY_WIDE_RANGING_FONT}")
target_link_libraries(lullaby_window PUBLIC lullaby_client sfml-graphics
                                     PRIVATE OpenAL::OpenAL PNG::PNG X11::X11)
