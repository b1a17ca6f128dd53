// Preloaded by tests, to replace /dev/input with the directory $MOCK_EVDEV_DIRECTORY, where:
//   eventN           is a FIFO of input events;
//   eventN.ioctl-NR  is the reply to the evdev ioctl numbered NR;
//   eventN.rumble    gains a line "STRONG WEAK MILLISECONDS" for each effect that is uploaded.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

#define INPUT_DIRECTORY "/dev/input"
#define MAX_PATH 4096
#define MAX_DESCRIPTORS 1024
#define READ_VARIADIC(type, name, last) \
    va_list arguments; va_start(arguments, last); type name = va_arg(arguments, type); va_end(arguments)

static char *device_paths[MAX_DESCRIPTORS];

static const char *redirect_path(const char *path, char *buffer) {
    if (strncmp(path, INPUT_DIRECTORY, strlen(INPUT_DIRECTORY)) != 0) return path;
    snprintf(buffer, MAX_PATH, "%s%s", getenv("MOCK_EVDEV_DIRECTORY"), path + strlen(INPUT_DIRECTORY));
    return buffer;
}

DIR *opendir(const char *path) {
    char buffer[MAX_PATH];
    DIR *(*real_opendir)(const char *) = dlsym(RTLD_NEXT, "opendir");
    return real_opendir(redirect_path(path, buffer));
}

int inotify_add_watch(int descriptor, const char *path, uint32_t mask) {
    char buffer[MAX_PATH];
    return syscall(SYS_inotify_add_watch, descriptor, redirect_path(path, buffer), mask);
}

int open(const char *path, int flags, ...) {
    READ_VARIADIC(int, mode, flags);
    char buffer[MAX_PATH];
    if (redirect_path(path, buffer) == path) return openat(AT_FDCWD, path, flags, mode);
    // What is written to a device does not come back as input.
    int descriptor = openat(AT_FDCWD, (flags & O_ACCMODE) == O_WRONLY ? "/dev/null" : buffer, flags, mode);
    if (descriptor >= 0 && descriptor < MAX_DESCRIPTORS) device_paths[descriptor] = strdup(buffer);
    return descriptor;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

int ioctl(int descriptor, unsigned long request, ...) {
    READ_VARIADIC(void *, data, request);
    if (_IOC_TYPE(request) != 'E' || descriptor < 0 || descriptor >= MAX_DESCRIPTORS || !device_paths[descriptor])
        return syscall(SYS_ioctl, descriptor, request, data);
    char path[MAX_PATH];
    if (request == EVIOCRMFF) return 0;
    if (request == EVIOCSFF) {
        struct ff_effect *effect = data;
        // A new effect is empty, and only needs an id.
        if (effect->id < 0) return effect->id = 0;
        snprintf(path, sizeof path, "%s.rumble", device_paths[descriptor]);
        int log = open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
        struct ff_rumble_effect rumble = effect->u.rumble;
        dprintf(log, "%u %u %u\n", rumble.strong_magnitude, rumble.weak_magnitude, effect->replay.length);
        return close(log);
    }
    snprintf(path, sizeof path, "%s.ioctl-%lu", device_paths[descriptor], _IOC_NR(request));
    int reply = open(path, O_RDONLY, 0);
    if (reply < 0) return -1;
    int length = read(reply, data, _IOC_SIZE(request));
    close(reply);
    return length;
}
