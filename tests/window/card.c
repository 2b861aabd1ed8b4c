/* A Vulkan driver for a graphics card that cannot draw into any window. Mesa's software driver does the rest of its work. */

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef void *(*Lookup)(void *instance, const char *name);

/* The start of VkPhysicalDeviceProperties. */
struct Properties {
    uint32_t versions[2], vendor, device, type;
    char name[256];
};

enum { DISCRETE_GPU = 2 };

static void (*software_properties)(void *device, struct Properties *);

static void *from_software(const char *name) {
    return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name);
}

static void get_properties(void *device, struct Properties *properties) {
    software_properties(device, properties);
    properties->type = DISCRETE_GPU;
    strcpy(properties->name, "A card without a monitor");
}

/* It leaves a file, so that the test knows that this card was asked. */
static int get_surface_support(void *device, uint32_t queues, void *surface, uint32_t *is_supported) {
    fclose(fopen("card-was-asked", "w"));
    *is_supported = 0;
    return 0;
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int (*)(uint32_t *))from_software(__func__))(version);
}

void *vk_icdGetPhysicalDeviceProcAddr(void *instance, const char *name) {
    return ((Lookup)from_software(__func__))(instance, name);
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    void *function = ((Lookup)from_software(__func__))(instance, name);
    if (function && strcmp(name, "vkGetPhysicalDeviceProperties") == 0) {
        software_properties = function;
        return get_properties;
    }
    return strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") == 0 ? get_surface_support : function;
}
