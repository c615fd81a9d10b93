file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(life_engine STATIC ${sources})
target_include_directories(life_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

function(optimise level)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${level}")
endfunction()

# The page has a size limit, so only the files with inner loops are compiled for speed.
if(EMSCRIPTEN)
  optimise(-Oz */*.cpp */*/*.cpp)
  optimise(-Os core/big_int.cpp text/*.cpp tree/node_algebra.cpp tree/pattern_rows.cpp
    tree/quad_map.cpp
    formats/rle_format.cpp formats/macrocell_format.cpp formats/life106_format.cpp
    formats/macrocell_nodes.cpp formats/picture.cpp formats/cell_builder.cpp formats/writing.cpp
    rules/tables/transition_table.cpp tree/pattern_builder.cpp tree/pattern_drawing.cpp
    universe/byte_grid.cpp universe/byte_tiles.cpp universe/repeat_watch.cpp
    universe/tile_export.cpp universe/tile_import.cpp analysis/census/cells.cpp game/soup.cpp)
  optimise("-O2;-fno-unroll-loops" core/raster.cpp rules/block_cache.cpp rules/life_like_step.cpp
    rules/counting_decay.cpp
    kernel/block_table.cpp kernel/near_conway_circuit.cpp kernel/window_memo.cpp
    rules/range_counter.cpp tree/leaf_states.cpp universe/byte_rows.cpp universe/leaf_stepper.cpp
    analysis/census/cell_run.cpp analysis/census/groups.cpp analysis/census/lone_ships.cpp)
  optimise(-O3 kernel/kernel.cpp tree/node_store.cpp tree/result_table.cpp
    universe/hashlife_recursion.cpp universe/tile_stepper.cpp)
endif()
