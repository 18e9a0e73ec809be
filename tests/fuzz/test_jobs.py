from conformance.fuzz.jobs import Activity, Tasks


def test_failures_go_before_waiting_batches_and_a_remote_task_takes_no_job():
    tasks, ended = Tasks(1), []
    tasks.add(Activity.RUNNING, lambda: "remote", lambda _: None, is_remote=True)
    for name, activity in [("first", Activity.RUNNING), ("second", Activity.RUNNING), ("failure", Activity.ISOLATING)]:
        tasks.add(activity, name.upper, ended.append)
    tasks.fill(lambda: False)
    assert str(tasks) == "1 running, 1 isolating"
    while tasks:
        tasks.finish_one()
        tasks.fill(lambda: False)
    assert ended == ["FAILURE", "FIRST", "SECOND"]
