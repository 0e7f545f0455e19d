use handfoot::discord::home::guide;

use crate::panel::{
    limits::assert_fits,
    sitting::{PREFIX, buttons, text},
};

#[test]
fn each_help_page_is_short_and_leads_to_all_the_others() {
    let pages = buttons(&guide::page(0, PREFIX)).count();
    for number in 0..pages {
        let page = guide::page(number, PREFIX);
        assert_fits(&page, 2);
        assert!(text(&page).chars().count() < 800);
        for (other, button) in buttons(&page).enumerate() {
            assert_eq!(button.id, format!("{PREFIX}{other}"));
            assert_eq!(button.enabled, other != number);
        }
    }
    assert_eq!(
        guide::page(usize::MAX, PREFIX),
        guide::page(pages - 1, PREFIX)
    );
}
