//! The languages that the user has asked the system for.

/// The user's preferred languages as tags such as `ko-KR`, most preferred first.
pub(crate) fn system_languages() -> Vec<String> {
    preferred(std::env::var("LC_ALL").ok().as_deref(), sys_locale::get_locales())
}

/// On Unix `listed` has `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` and `LANG` in a row. The locale `C`
/// asks for no translation, so it ends the list, and as `LC_ALL` it overrules `LANGUAGE` too.
fn preferred(lc_all: Option<&str>, listed: impl Iterator<Item = String>) -> Vec<String> {
    let is_c = |locale: &str| ["C", "POSIX"].contains(&locale);
    listed.take_while(|tag| !is_c(tag) && !lc_all.is_some_and(is_c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_c_ends_the_list_and_as_lc_all_empties_it() {
        let of = |lc_all, listed: &str| preferred(lc_all, listed.split(' ').map(String::from));
        assert_eq!(of(None, "fr ko-KR"), ["fr", "ko-KR"]);
        assert_eq!(of(None, "fr C ko-KR"), ["fr"]);
        assert_eq!(of(Some("C.UTF-8"), "C ko-KR"), [""; 0]);
        assert_eq!(of(Some("POSIX"), "ko POSIX"), [""; 0]);
    }
}
