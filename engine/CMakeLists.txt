file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(life_engine STATIC ${sources})
target_include_directories(life_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# The page has a size limit, so only the files with inner loops are compiled for speed.
if(EMSCRIPTEN)
  file(GLOB inner_loops CONFIGURE_DEPENDS
    core/raster.cpp kernel/*.cpp
    tree/node_store.cpp tree/pattern_builder.cpp tree/pattern_drawing.cpp
    universe/hashlife_recursion.cpp universe/repeat_watch.cpp universe/tile_*.cpp
    formats/pen.cpp formats/rle_format.cpp formats/scanner.cpp)
  list(REMOVE_ITEM sources ${inner_loops})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()
