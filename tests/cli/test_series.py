import json

import pytest


@pytest.mark.slow
def test_runs_in_a_row_report_what_is_new_and_leave_no_profile(cli, home):
    flags = "--mode", "tabletop", "--in-a-row", "--runs", "1", "--floors", "1", "--json"
    report = json.loads(cli("simulate", *flags).stdout)
    assert report["true_ending_in_run"] is None
    assert report["runs"][0]["new"]["places"] == ["crypt"]
    assert not (home / "profile.json").exists()


def test_chase_has_no_runs_in_a_row(cli):
    result = cli("simulate", "--mode", "chase", "--in-a-row")
    assert (result.exit_code, "Action or Tabletop" in result.stderr) == (2, True)
