find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(OpenAL REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)
find_file(LULLABY_ROUNDED_FONT Quicksand-Bold.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/quicksand DOC "From the package fonts-quicksand")
find_file(LULLABY_WIDE_RANGING_FONT DejaVuSans-Bold.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/dejavu DOC "From the package fonts-dejavu-core")

add_executable(lullaby)
lullaby_layer(lullaby ${CMAKE_CURRENT_SOURCE_DIR}
              USES lullaby_ui lullaby_client_native lullaby_server_io)
# Xlib's macros would spoil any file compiled after it.
set_source_files_properties(x_keys.cpp x_server.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(lullaby PRIVATE AL_ALEXT_PROTOTYPES
                           LULLABY_ROUNDED_FONT="${LULLABY_ROUNDED_FONT}"
                           LULLABY_WIDE_RANGING_FONT="${LULLABY_WIDE_RANGING_FONT}")
target_link_libraries(lullaby PRIVATE sfml-graphics OpenAL::OpenAL PNG::PNG X11::X11 CLI11::CLI11
                                      spdlog::spdlog)
