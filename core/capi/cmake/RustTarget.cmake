# From a C cross toolchain to the Rust target that matches it.

# Sets `result` to the Rust target, by the macros that the C compiler defines.
function(lexitile_rust_target result)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    get_directory_property(options COMPILE_OPTIONS)
    list(FILTER options INCLUDE REGEX "^-m")
    if(CMAKE_C_COMPILER_TARGET)
        list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    set(empty "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
    file(TOUCH "${empty}")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} ${options} -dM -E "${empty}"
        OUTPUT_VARIABLE macros ERROR_QUIET)

    if(macros MATCHES "__ARM_PCS_VFP ")
        set(abi eabihf)
    else()
        set(abi eabi)
    endif()
    if(macros MATCHES "__ARM_ARCH_6M__ ")
        set(target thumbv6m-none-eabi)
    elseif(macros MATCHES "__ARM_ARCH_7M__ ")
        set(target thumbv7m-none-eabi)
    elseif(macros MATCHES "__ARM_ARCH_7EM__ ")
        set(target thumbv7em-none-${abi})
    elseif(macros MATCHES "__ARM_ARCH_8M_BASE__ ")
        set(target thumbv8m.base-none-eabi)
    elseif(macros MATCHES "__ARM_ARCH_8M_MAIN__ ")
        set(target thumbv8m.main-none-${abi})
    elseif(macros MATCHES "__riscv_xlen 32" AND macros MATCHES "__riscv_float_abi_soft "
            AND macros MATCHES "__riscv_mul " AND macros MATCHES "__riscv_compressed ")
        set(target riscv32imc-unknown-none-elf)
    else()
        message(FATAL_ERROR "lexitile cannot tell which Rust target suits ${CMAKE_C_COMPILER}. "
            "Set LEXITILE_RUST_TARGET to one of `rustc --print target-list`.")
    endif()
    set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Sets `result` to the command that builds for `target`. Where Rust has no `core` for it, the
# project's script builds that from source, or says what to install.
function(lexitile_cargo_for target result)
    cmake_path(GET LEXITILE_CARGO PARENT_PATH programs)
    find_program(LEXITILE_RUSTC rustc HINTS "${programs}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    execute_process(COMMAND "${LEXITILE_RUSTC}" --print sysroot
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_program(LEXITILE_PYTHON python3 NO_CMAKE_FIND_ROOT_PATH)
    if(IS_DIRECTORY "${sysroot}/lib/rustlib/${target}" OR NOT LEXITILE_PYTHON OR CMAKE_HOST_WIN32)
        set(${result} "${LEXITILE_CARGO}" build --target "${target}" PARENT_SCOPE)
    else()
        set(script "${CMAKE_CURRENT_SOURCE_DIR}/../../tests/tools/toolchain.py")
        set(${result} "${LEXITILE_PYTHON}" "${script}" cargo "${target}" build PARENT_SCOPE)
    endif()
endfunction()
