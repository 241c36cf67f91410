using UnityEditor;
using UnityEngine;

namespace Tileloom.Unity
{
    [CustomEditor(typeof(MapSource), true)]
    internal sealed class MapSourceEditor : Editor
    {
        private Diagnosis diagnosis;
        private string error;

        public override void OnInspectorGUI()
        {
            if (DrawDefaultInspector()) (diagnosis, error) = (null, null);
            if (GUILayout.Button("Check the rules")) Diagnose();
            if (error != null) EditorGUILayout.HelpBox(error, MessageType.Error);
            if (diagnosis == null) return;
            if (diagnosis.FaultCount == 0) EditorGUILayout.HelpBox("No faults.", MessageType.Info);
            foreach (Finding finding in diagnosis.Findings)
            {
                EditorGUILayout.HelpBox(finding.Message, finding.IsFault ? MessageType.Error : MessageType.Info);
            }
        }

        private void Diagnose()
        {
            try
            {
                using Recipe recipe = ((MapSource)target).CreateRecipe();
                (diagnosis, error) = (recipe.Diagnose(), null);
            }
            catch (TileloomException problem)
            {
                (diagnosis, error) = (null, problem.Message);
            }
        }
    }
}
