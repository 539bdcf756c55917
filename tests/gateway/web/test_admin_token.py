import stat

from townsfolk.gateway.web.admin_token import admin_token


def test_the_token_is_made_once_and_kept_private(tmp_path):
    token = admin_token(tmp_path)
    assert len(token) >= 40
    assert admin_token(tmp_path) == token
    assert stat.S_IMODE((tmp_path / "admin-token").stat().st_mode) == 0o600


def test_an_operator_may_choose_the_token(tmp_path):
    (tmp_path / "admin-token").write_text("a token of my own\n")
    assert admin_token(tmp_path) == b"a token of my own"


def test_a_blank_file_never_means_a_blank_token(tmp_path):
    (tmp_path / "admin-token").write_text("\n")
    token = admin_token(tmp_path)
    assert token
    assert admin_token(tmp_path) == token
