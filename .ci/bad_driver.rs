//! A Vulkan driver for `.ci/window`: Mesa's software one, with the fault that `FAULT` names.
//!
//! - `blind`: it claims to be a chip, and cannot draw to any window.
//! - `pipelines`: it makes no pipeline, as when a shader fails to link.

use std::{
    env,
    ffi::{CStr, c_char, c_void},
    mem::transmute,
    sync::OnceLock,
};

type Pointer = *mut c_void;
type Lookup = unsafe extern "C" fn(Pointer, *const c_char) -> Pointer;
type Describe = unsafe extern "C" fn(Pointer, *mut Properties);

/// The start of `VkPhysicalDeviceProperties`.
#[repr(C)]
struct Properties {
    versions_and_ids: [u32; 4],
    kind: u32,
    name: [u8; 6],
}

const DISCRETE_CHIP: u32 = 2;
const INITIALIZATION_FAILED: i32 = -3;

static DESCRIBE: OnceLock<Describe> = OnceLock::new();
static DEVICE_LOOKUP: OnceLock<Lookup> = OnceLock::new();

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: i32) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
}

fn mesa(name: &CStr) -> Pointer {
    unsafe { dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), 1), name.as_ptr()) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdNegotiateLoaderICDInterfaceVersion(version: *mut u32) -> i32 {
    let real = mesa(c"vk_icdNegotiateLoaderICDInterfaceVersion");
    unsafe { transmute::<Pointer, unsafe extern "C" fn(*mut u32) -> i32>(real)(version) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vk_icdGetInstanceProcAddr(instance: Pointer, name: *const c_char) -> Pointer {
    let lookup = mesa(c"vk_icdGetInstanceProcAddr");
    unsafe { spoil(name, transmute::<Pointer, Lookup>(lookup)(instance, name)) }
}

unsafe extern "C" fn device_lookup(device: Pointer, name: *const c_char) -> Pointer {
    unsafe { spoil(name, DEVICE_LOOKUP.wait()(device, name)) }
}

unsafe fn spoil(name: *const c_char, real: Pointer) -> Pointer {
    let fault = env::var("FAULT").unwrap_or_default();
    match (fault.as_str(), unsafe { CStr::from_ptr(name) }.to_bytes()) {
        _ if real.is_null() => real,
        ("blind", b"vkGetPhysicalDeviceProperties") => {
            DESCRIBE.get_or_init(|| unsafe { transmute::<Pointer, Describe>(real) });
            describe as Pointer
        }
        ("blind", b"vkGetPhysicalDeviceSurfaceSupportKHR") => support_nothing as Pointer,
        ("pipelines", b"vkGetDeviceProcAddr") => {
            DEVICE_LOOKUP.get_or_init(|| unsafe { transmute::<Pointer, Lookup>(real) });
            device_lookup as Pointer
        }
        ("pipelines", b"vkCreateGraphicsPipelines") => fail as Pointer,
        _ => real,
    }
}

unsafe extern "C" fn describe(device: Pointer, properties: *mut Properties) {
    unsafe {
        DESCRIBE.wait()(device, properties);
        ((*properties).kind, (*properties).name) = (DISCRETE_CHIP, *b"Blind\0");
    }
}

unsafe extern "C" fn support_nothing(_: Pointer, _: u32, _: Pointer, supported: *mut u32) -> i32 {
    unsafe { *supported = 0 };
    0
}

extern "C" fn fail() -> i32 {
    INITIALIZATION_FAILED
}
