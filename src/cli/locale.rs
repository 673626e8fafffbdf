//! The language and the character set of the locale, chosen as the system's own programs do.
//! `variable` gives the value of an environment variable, unless that is unset or empty.

use crate::text::Lang;

/// The locales that glibc gives an 8-bit or other old character set unless their name says UTF-8.
/// The list is closed: every locale added since is UTF-8 alone.
const OLDER_THAN_UTF8: &str = "\
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA \
    ar_SA ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ \
    cy_GB da_DK de_AT de_BE de_CH de_DE de_IT de_LU el_GR el_CY en_AU en_BW en_CA en_DK en_GB \
    en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO es_CR es_DO es_EC \
    es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES \
    eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE \
    hu_HU id_ID is_IS it_CH it_IT ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ \
    mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA \
    sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA \
    uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA";

/// Returns the first of the user's preferred languages that the app has.
pub(super) fn language(variable: impl Fn(&str) -> Option<String>) -> Lang {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable);
    // A script that sets the C locale wants no translation, whatever its user prefers.
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Lang::English;
    }
    let preferences = variable("LANGUAGE").unwrap_or_default();
    let preferred = preferences.split(':').find_map(Lang::of_tag);
    let of_the_locale = || match locale {
        Some(name) => Lang::of_tag(&name),
        // Windows and macOS keep the choice outside the environment.
        None => sys_locale::get_locales().find_map(|tag| Lang::of_tag(&tag)),
    };
    preferred.or_else(of_the_locale).unwrap_or(Lang::English)
}

/// Whether the terminal can show Unicode. It is assumed to where no locale is set, as on Windows and in many
/// containers.
pub(super) fn has_unicode(variable: impl Fn(&str) -> Option<String>) -> bool {
    let Some(name) = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) else {
        return true;
    };
    if name.to_lowercase().replace('-', "").contains("utf8") {
        return true;
    }
    let names_another_set = name.contains('.') || name.ends_with("@euro");
    let names_a_country = name.contains('_');
    names_a_country && !names_another_set && !OLDER_THAN_UTF8.split(' ').any(|old| old == name)
}
