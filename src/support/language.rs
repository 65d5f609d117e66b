//! The language of the texts. Each thread has its own, so that an export keeps the one it began in.

use std::cell::Cell;

thread_local! {
    static CHOSEN: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// rust-i18n's `t!`, in this thread's language. A `locale = …` argument still has the last word.
macro_rules! t {
    ($key:expr $(, $($arguments:tt)*)?) => {
        rust_i18n::t!(
            $key,
            locale = $crate::support::language::of_thread().unwrap_or(&*rust_i18n::locale())
            $(, $($arguments)*)?
        )
    };
}

/// `None` until one is set; texts then follow rust-i18n's own locale, which a library user may set.
pub(crate) fn of_thread() -> Option<&'static str> {
    CHOSEN.get()
}

/// Takes a locale of `assets/locales`, such as `"ko"`.
pub(crate) fn set_for_thread(locale: impl Into<Option<&'static str>>) {
    CHOSEN.set(locale.into());
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_threads_language_is_its_own() {
        super::set_for_thread("ko");
        assert_eq!(t!("common.close"), "닫기");
        assert_eq!(t!("files.saved", locale = "en", path = 1), "Saved 1");
        assert_eq!(std::thread::spawn(|| t!("common.close").into_owned()).join().unwrap(), "Close");
    }
}
