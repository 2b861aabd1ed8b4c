# shellcheck shell=bash
# What the scripts share: `need` installs the system packages that it does not find. Source it.

# One row a package: its group, how to find it, and its name for apt, dnf and pacman.
PACKAGES='
build   cmd:cc                  build-essential       gcc                   base-devel
build   cmd:pkg-config          pkg-config            pkgconf-pkg-config    pkgconf
build   pc:alsa                 libasound2-dev        alsa-lib-devel        alsa-lib
build   pc:libudev              libudev-dev           systemd-devel         systemd-libs
run     lib:libvulkan.so.1      libvulkan1            vulkan-loader         vulkan-icd-loader
run     vulkan:any              mesa-vulkan-drivers   mesa-vulkan-drivers   vulkan-driver
run     lib:libxkbcommon-x11.so libxkbcommon-x11-0    libxkbcommon-x11      libxkbcommon-x11
run     lib:libX11-xcb.so.1     libx11-xcb1           libX11-xcb            libx11
run     lib:libXcursor.so.1     libxcursor1           libXcursor            libxcursor
run     lib:libXi.so.6          libxi6                libXi                 libxi
test    cmd:Xvfb                xvfb                  xorg-x11-server-Xvfb  xorg-server-xvfb
test    cmd:xdotool             xdotool               xdotool               xdotool
test    lib:libfontconfig.so.1  libfontconfig1        fontconfig            fontconfig
test    cmd:xclip               xclip                 xclip                 xclip
test    cmd:setxkbmap           x11-xkb-utils         setxkbmap             xorg-setxkbmap
test    cmd:openbox             openbox               openbox               openbox
test    cmd:wmctrl              wmctrl                wmctrl                wmctrl
test    cmd:xprop               x11-utils             xprop                 xorg-xprop
test    cmd:nabi                nabi                  nabi                  nabi
test    file:/usr/share/i18n/locales/ko_KR locales        glibc-locale-source   glibc
test    cmd:dbus-run-session    dbus                  dbus-daemon           dbus
test    file:/usr/share/dbus-1/services/org.a11y.Bus.service at-spi2-core at-spi2-core at-spi2-core
test    python:pyatspi          python3-pyatspi       python3-pyatspi       python-atspi
test    vulkan:lvp              mesa-vulkan-drivers   mesa-vulkan-drivers   vulkan-swrast
lint    cmd:shellcheck          shellcheck            ShellCheck            shellcheck
python  cmd:python3             python3               python3               python
svg     cmd:rsvg-convert        librsvg2-bin          librsvg2-tools        librsvg
svg     cmd:pngquant            pngquant              pngquant              pngquant
picture cmd:montage             imagemagick           ImageMagick           imagemagick
picture cmd:pngquant            pngquant              pngquant              pngquant
music   cmd:oggenc              vorbis-tools          vorbis-tools          vorbis-tools
bench   cmd:/usr/bin/time       time                  time                  time
bench   python:Xlib             python3-xlib          python3-xlib          python-xlib
bench   game:gnome-robots       gnome-robots          gnome-robots          gnome-robots
bench   cmd:pulseaudio          pulseaudio            pulseaudio            pulseaudio
bench   file:/usr/share/alsa/alsa.conf.d/50-pulseaudio.conf libasound2-plugins alsa-plugins-pulseaudio alsa-plugins
deb     cmd:dpkg-shlibdeps      dpkg-dev              dpkg-dev              dpkg
mingw   cmd:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64 mingw64-gcc         mingw-w64-gcc
mingw   cmd:zip                 zip                   zip                   zip
'

is_present() {
    local name=${1#*:}
    case $1 in
        cmd:*) command -v "$name" ;;
        game:*) PATH=$PATH:/usr/games command -v "$name" ;;
        file:*) test -e "$name" ;;
        python:*) /usr/bin/python3 -c "import $name" ;;
        pc:*) pkg-config --exists "$name" ;;
        lib:*) PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$name" ;;
        vulkan:any) compgen -G '/usr/share/vulkan/icd.d/*.json' || compgen -G '/etc/vulkan/icd.d/*.json' ;;
        vulkan:*) compgen -G "/usr/share/vulkan/icd.d/${name}_icd*.json" ;;
    esac >/dev/null 2>&1
}

# Usage: need GROUP...
need() {
    [ "$(uname -s)" = Linux ] || return 0
    local group probe apt dnf pacman for_apt=() for_dnf=() for_pacman=() sudo=()
    while read -r group probe apt dnf pacman; do
        if [ -n "$group" ] && [[ " $* " == *" $group "* ]] && ! is_present "$probe"; then
            for_apt+=("$apt") for_dnf+=("$dnf") for_pacman+=("$pacman")
        fi
    done <<<"$PACKAGES"
    [ ${#for_apt[@]} -gt 0 ] || return 0

    if ! command -v apt-get >/dev/null; then
        echo "Some system packages are missing. Install them, then run this again:" >&2
        echo "  Fedora: sudo dnf install ${for_dnf[*]}" >&2
        echo "  Arch:   sudo pacman -S --needed ${for_pacman[*]}" >&2
        echo "  Others: whatever matches Debian's ${for_apt[*]}" >&2
        return 1
    fi
    echo "Installing missing system packages with apt-get: ${for_apt[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        echo "This uses sudo, which may ask for your password." >&2
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${for_apt[@]}"
}

# Where Cargo builds.
target_folder() {
    cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}
