file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(life_module ${sources})
target_link_libraries(life_module PRIVATE life_engine embind)
target_compile_options(life_module PRIVATE -Oz)
set_target_properties(life_module PROPERTIES OUTPUT_NAME module SUFFIX .mjs)
# The caller hands over the WASM itself, so this one module serves pages, workers and Node.
target_link_options(life_module PRIVATE
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sINITIAL_MEMORY=16MB)

# For the page's size limit. A function compresses worse once it is inlined into its one caller, and
# better beside those that are like it.
target_link_options(life_module PRIVATE -sMALLOC=emmalloc -sTEXTDECODER=2
  --js-library=${PROJECT_SOURCE_DIR}/scripts/unused-embind.js
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)
if(LIFE_PROFILE)
  target_link_options(life_module PRIVATE --profiling-funcs)
else()
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(wasm_opt ${binaryen}/bin/wasm-opt module.wasm -o module.wasm
    --enable-simd --enable-exception-handling --enable-bulk-memory --enable-sign-ext
    --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types
    --enable-multivalue)
  add_custom_command(TARGET life_module POST_BUILD
    COMMAND ${wasm_opt} -O3 --converge --low-memory-unused --zero-filled-memory
    --one-caller-inline-max-function-size=0 --flexible-inline-max-function-size=0
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${PROJECT_SOURCE_DIR}/scripts/order-functions.js
    module.wasm
    COMMAND ${wasm_opt} --reorder-functions-by-name --strip-debug)
endif()
