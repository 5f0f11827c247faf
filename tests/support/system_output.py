"""One small file in each format that taggers and parsers write."""

CONLL_2012 = """#begin document (toy/pond); part 000
toy/pond 0 0 The     DT  (TOP(S(NP* -    -  - - * (ARG0*      (1
toy/pond 0 1 farmer  NN  *)         -    -  - - * *)          1)
toy/pond 0 2 gave    VBD (VP*       give 01 1 - * (V*)        -
toy/pond 0 3 us      PRP (NP*)      -    -  - - * (ARG2*)     -
toy/pond 0 4 her     PRP$ (NP*      -    -  - - * (ARG1*      (1)
toy/pond 0 5 ducks   NNS *)         duck -  1 - * *)          -
toy/pond 0 6 today   NN  (NP*)))    -    -  - - * (ARGM-TMP*) -

#end document
"""
SKELETON = """pond 0 0 [WORD] NNS (TOP(S(NP*) -   -      (ARG1*)
pond 0 1 [WORD] VBD (VP*        buy buy.01 (V*)
pond 0 2 [WORD] NN  (NP*)))     -   -      (C-ARG1*)
"""
PROPS = "-\t(A0*\n-\t*)\npay\t(V*)\n-\t(A2*)\n-\t(A1*\n-\t*)\n"
CONLL_2005 = """Cooks NNS (S(NP*) * -  -   (A0*)
buy   VBP (VP*    * 01 buy (V*)
figs  NNS (NP*))) * -  -   (A1*)
"""
TAGGER = (
    '{"verbs": [{"verb": "sold", "frame": "sell.01", "description": "[ARG0: The café] [V: sold]'
    ' [ARG1: figs]", "tags": ["B-ARG0", "I-ARG0", "B-V", "B-ARG1"]}],'
    ' "words": ["The", "café", "sold", "figs"]}\n'
)
AMR = """# ::id pond.1
# ::snt The farmer who sold ducks pays ( twice )
(p / pay-01
   :ARG0 (f / farmer :wiki "a (:ARG1 / b"
            :ARG0-of (s / sell-01~e.3
                        :ARG1~e.4 (d / duck~e.4)))
   :ARG3 d
   :frequency 2)
"""
UMR = """################################################################################
# meta-info
# :: snt1
Index: 1     2   3     4
Words: Cooks buy green figs

# sentence level graph:
(s1b / buy-01
    :ARG0 (s1p / person)
    :ARG1 (s1f / fig)
    :aspect habitual)

# alignment:
s1b: 2-2
s1p: 0-0
s1f: 3-4

# document level annotation:
(s1s0 / sentence
    :modal ((author :full-affirmative s1b)))
"""
UP_2 = """# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS
1\t_\t_\t_
2\t_\t_\t_
3\tbuy.01\tA0:2|A1:4\tA0:1-2|A1:4-4
4\t_\t_\t_
"""


def conllu(*rows):
    """Each row is a number, word, lemma, tag, head, relation, and the last two columns."""
    lines = []
    for row in rows:
        number, word, lemma, tag, *rest = row.split()
        lines.append("\t".join([number, word, lemma, tag, "_", "_", *rest]) + "\n")
    return "".join(lines)


UD_ANCORA = "# language = es\n# global.Entity = eid-etype-head-other\n" + conllu(
    "0.1 _ _ PRON _ _ 1:nsubj ArgTem=arg0:agt|Entity=(e1-person-1)",
    "1 Vendió vender VERB 0 root _ _",
    "2 sus su DET 3 det _ Entity=(e2-animal-2(e1-person-1)",
    "3 patos pato NOUN 1 obj _ ArgTem=arg1:pat|Entity=e2)",
)
FINNISH = conllu(
    "1 Kokki kokki NOUN 2 nsubj 2:PBArg_0|2:nsubj _",
    "2 myö myödä VERB 0 root _ PBSENSE=myödä.1",
    "3 nyt nyt ADV 2 advmod 2:PBArgM_tmp _",
)
