//! What was open to a player with saves of formats 1 and 2. The campaign has changed since, so the
//! migration writes it down, and it stays open.

/// The levels of the first release, in which every level was open from the start.
const LEVELS_OF_FORMAT_1: &str = "first-steps two-birds behind-the-chip homeward ramming-speed bodyguard \
    hold-it-there safe-harbour odd-one-out pin-header scrapyard roundabout \
    hourglass rush-hour data-bus crossroads open-field switchback two-rooms \
    lighthouse heat-sink traffic-light diamond solder-blobs coil memory-banks \
    four-quarters heartbeat swarm staircase ball-grid motherboard";

/// What it took to open a world in format 2.
struct WorldLock {
    /// The worlds that it opens today.
    worlds: &'static [&'static str],
    wins: usize,
    /// The levels that the world before it had.
    among: &'static str,
}

const LOCKS_OF_FORMAT_2: [WorldLock; 6] = [
    WorldLock {
        worlds: &["robot"],
        wins: 8,
        among: "first-steps two-birds hold-still cornering behind-the-chip diamond \
                tight-squeeze two-rooms maypole scrapyard open-field trident odd-one-out \
                solder-blobs swarm brackets pachinko",
    },
    WorldLock {
        worlds: &["gates"],
        wins: 10,
        among: "homeward hold-it-there safe-harbour pin-header ramming-speed bodyguard \
                roundabout hourglass diversion cork heartbeat inside-lane traffic-light \
                lighthouse rush-hour the-other-bank crossroads data-bus switchback heat-sink \
                gridlock ladder",
    },
    WorldLock {
        worlds: &["crates"],
        wins: 8,
        among: "doorman railway-points hired-help guillotine foot-in-the-door friendly-fire \
                two-keys road-closed relay forgot-something slam-the-door own-goal pendulum \
                slalom airlock",
    },
    WorldLock {
        worlds: &["fast"],
        wins: 8,
        among: "heave-ho flat-pack dumped-load reserved-parking paperweight second-helping \
                well-placed doorstop job-share handbrake hold-your-horses trading-places \
                odd-jobs tour-guide four-leaf-clover",
    },
    WorldLock {
        worlds: &["sleepers"],
        wins: 8,
        among: "double-time speed-bump light-feet mind-the-doors pit-stop relief-shift \
                special-delivery pace-car inside-track stopper ratchet long-way-round \
                division-of-labour u-turn occupational-hazard",
    },
    WorldLock {
        // The world of the siding now follows that of the sleepers.
        worlds: &["siding", "together"],
        wins: 8,
        among: "wake-up-call bump-in-the-night thin-walls rude-awakening tucked-in night-shift \
                next-please dormitory short-stop tiptoe sleepwalker twin-beds breakfast-in-bed \
                watchdog spare-the-sleeper",
    },
];

/// The record key of each level in a list of names.
fn record_keys(names: &str) -> impl Iterator<Item = String> {
    names.split_whitespace().map(|name| format!("campaign/{name}"))
}

pub(super) fn levels_open_in_format_1() -> impl Iterator<Item = String> {
    record_keys(LEVELS_OF_FORMAT_1)
}

/// The unlock keys of the worlds that were open. `is_won` takes a level's record key.
pub(super) fn worlds_open_in_format_2(is_won: impl Fn(&str) -> bool) -> Vec<String> {
    LOCKS_OF_FORMAT_2
        .iter()
        .filter(|lock| record_keys(lock.among).filter(|key| is_won(key)).count() >= lock.wins)
        .flat_map(|lock| lock.worlds)
        .map(|world| format!("world/{world}"))
        .collect()
}
