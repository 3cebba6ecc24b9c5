"""A tiny corpus in the format of SGD."""

import json


def service(name, place="pier", intent="Sail"):
    slots = [
        {"name": place, "description": "Start", "is_categorical": False, "possible_values": []},
        {"name": "deck", "description": "Outside", "is_categorical": True, "possible_values": ["True", "False"]},
        {"name": "fare", "description": "Cost", "is_categorical": False, "possible_values": []},
    ]
    intents = [{"name": intent, "required_slots": [place], "optional_slots": {"deck": "False"}}]
    return {"service_name": name, "description": "Trips", "slots": slots, "intents": intents}


def user_frame(name, intent, values, spans=(), requested=()):
    state = {"active_intent": intent, "requested_slots": list(requested), "slot_values": values}
    return {"service": name, "slots": [span(*each) for each in spans], "state": state}


def span(slot, start, end):
    return {"slot": slot, "start": start, "exclusive_end": end}


def dialog():
    actions = [
        {"act": "OFFER", "slot": "pier", "values": ["Mill Quay", "Dock, West"], "canonical_values": ["a", "b"]},
        {"act": "INFORM_COUNT", "slot": "count", "values": ["2"]},
        {"act": "OFFER_INTENT", "slot": "intent", "values": ["Sail"]},
        {"act": "REQUEST", "slot": "deck", "values": []},
        {"act": "REQ_MORE", "slot": "", "values": []},
    ]
    first = [user_frame("Boats", "Sail", {"pier": ["the quay"]}, [("pier", 6, 14)])]
    second = [
        user_frame("Boats", "NONE", {"pier": ["Mill Quay", "the quay"]}, requested=["fare"]),
        user_frame("Rafts", "Sail", {"deck": ["True"]}),
    ]
    offer = [{"service": "Boats", "actions": actions, "slots": [span("pier", 0, 9)]}]
    turns = [
        {"speaker": "USER", "utterance": "From  the quay.", "frames": first},
        {"speaker": "SYSTEM", "utterance": "Mill Quay?", "frames": offer},
        {"speaker": "USER", "utterance": "Yes. How much? And a raft.", "frames": second},
        {"speaker": "SYSTEM", "utterance": "Fine.", "frames": []},
        {"speaker": "USER", "utterance": "Thanks.", "frames": second[1:]},
    ]
    return {"dialogue_id": "1_00000", "services": ["Boats", "Rafts"], "turns": turns}


def write_sgd(folder, dev=None):
    files = {
        "train/schema.json": [service("Boats")],
        "dev/schema.json": [service("Boats"), service("Rafts")],
        "dev/dialogues_001.json": [dev or dialog()],
        "sgd_x/data/v1/train/schema.json": [service("Boats1", "jetty", "Go")],
        "sgd_x/data/v1/dev/schema.json": [service("Boats1", "jetty", "Go"), service("Rafts1", "bank", "Drift")],
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    return folder
