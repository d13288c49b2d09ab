add_library(lullaby_shared STATIC)
lullaby_folders(lullaby_shared base confetti garden meadow room tune tune/abc tune/midi tune/typed wire)
target_link_libraries(lullaby_shared PUBLIC lullaby_proto Boost::headers fmt::fmt)
