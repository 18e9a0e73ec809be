from conformance.triage.repro.markdown import link


def test_only_a_web_address_becomes_a_link():
    address = "https://github.com/iree-org/iree/issues/24175#issuecomment-1"
    assert link(address) == f"<{address}>"
    assert link("javascript:alert(1)") == "`javascript:alert(1)`"
    assert link("https://a.test/>\n\n# @all <img src=x> `") == "`` https://a.test/> # @all <img src=x> ` ``"
