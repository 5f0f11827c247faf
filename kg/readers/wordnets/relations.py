"""What GermaNet and WN-LMF share: the ontology's term for each named relation."""

from ...model import ids
from ...model.records import Thing

_GERMANET = """
    has_hypernym has_hyponym has_component_meronym has_component_holonym has_member_meronym
    has_member_holonym has_substance_meronym has_substance_holonym has_portion_meronym
    has_portion_holonym entails is_entailed_by is_related_to causes has_synonym has_antonym
    has_pertainym has_participle
"""
_GERMANET_COMPOUNDS = """
    has_active_usage has_occasion has_attribute has_appearance has_construction_method
    has_container is_container_for has_consistency_of has_component has_owner is_owner_of
    has_function has_manner_of_functioning has_origin has_production_method has_content
    has_no_property has_habitat has_location is_location_of has_measure is_measure_of has_material
    has_member is_member_of has_diet is_diet_of has_eponym has_user has_product is_product_of
    has_prototypical_holder is_prototypical_holder_for has_prototypical_place_of_usage has_relation
    has_raw_product has_other_property is_storage_for has_specialization has_part is_part_of
    has_topic is_caused_by is_cause_for is_comparable_to has_usage has_result_of_usage
    has_purpose_of_usage has_goods has_time is_access_to has_ingredient is_ingredient_of
"""
_LMF_ONLY = """
    agent also anto_converse anto_gradable anto_simple attribute augmentative be_in_state body_part
    by_means_of classified_by classifies co_agent_instrument co_agent_patient co_agent_result
    co_instrument_agent co_instrument_patient co_instrument_result co_patient_agent
    co_patient_instrument co_result_agent co_result_instrument co_role derivation destination
    diminutive direction domain_region domain_topic eq_synonym event exemplifies feminine
    has_augmentative has_diminutive has_domain_region has_domain_topic has_feminine has_masculine
    has_metaphor has_metonym has_young holo_location holo_member holo_part holo_portion
    holo_substance holonym in_manner instance_hypernym instance_hyponym instrument involved
    involved_agent involved_direction involved_instrument involved_location involved_patient
    involved_result involved_source_direction involved_target_direction ir_synonym is_caused_by
    is_exemplified_by is_subevent_of location manner_of masculine material mero_location
    mero_member mero_part mero_portion mero_substance meronym metaphor metonym participle patient
    property restricted_by restricts result role secondary_aspect_ip secondary_aspect_pi similar
    simple_aspect_ip simple_aspect_pi source_direction state state_of subevent target_direction
    undergoer uses vehicle young
"""


def _terms(names: str, prefix: str = "") -> dict[str, str]:
    camel = {name: prefix + name.title().replace("_", "") for name in names.split()}
    return {name: term[0].lower() + term[1:] for name, term in camel.items()}


GERMANET_RELATIONS = _terms(_GERMANET + _GERMANET_COMPOUNDS)
LMF_RELATIONS = {
    **_terms("hypernym hyponym antonym pertainym", "has"),
    **_terms("entails is_entailed_by causes"),
    **_terms(_LMF_ONLY, "wn"),  # without a prefix, "role" or "agent" would mean something else here
}


def relation_node(
    subject: ids.Ref, name: str, target: ids.Ref, line: int, confidence: float | None = None
) -> Thing:
    """Return a node for a relation that has no term, or needs more than one triple."""
    id = ids.make(ids.prefix(subject), f"relation.{ids.name(subject)}.{name}.{ids.name(target)}")
    return Thing(
        id,
        "WordnetRelation",
        line,
        {"label": name, "relates": subject, "relatesTo": target, "confidence": confidence},
    )
