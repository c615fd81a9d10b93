file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(life_engine STATIC ${sources})
target_include_directories(life_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

function(optimise level)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS ${level})
endfunction()

# The page has a size limit, so only the files with inner loops are compiled for speed.
if(EMSCRIPTEN)
  optimise(-Os */*.cpp)
  optimise(-Oz rules/*.cpp rules/tables/*.cpp analysis/*.cpp analysis/census/*.cpp game/*.cpp tree/pattern.cpp universe/*_universe.cpp
    formats/detection.cpp formats/formats.cpp */*_notation.cpp
    formats/catagolue_address.cpp formats/unwrapping.cpp)
  optimise(-O3 core/raster.cpp kernel/*.cpp
    tree/node_store.cpp tree/pattern_builder.cpp tree/pattern_drawing.cpp
    universe/hashlife_recursion.cpp universe/repeat_watch.cpp universe/tile_*.cpp
    rules/block_cache.cpp rules/range_counter.cpp universe/byte_rows.cpp tree/leaf_states.cpp
    formats/cell_builder.cpp formats/rle_format.cpp text/scanner.cpp)
  optimise(-O2 analysis/census/cell_run.cpp analysis/census/groups.cpp
    analysis/census/lone_ships.cpp)
  optimise(-Os analysis/census/cells.cpp game/soup.cpp rules/life_like.cpp rules/tables/transition_table.cpp rules/larger_than_life.cpp
    universe/tiled_universe.cpp)
endif()
